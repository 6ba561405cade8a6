// Compares a saved picture with what was on screen.

import sharp from 'sharp';

/** The share of their points that differ. Both are shrunk, so only a misplaced part counts. */
export async function difference(...pictures: Uint8Array[]): Promise<number> {
  const [one, two] = await Promise.all(
    pictures.map((bytes) =>
      sharp(bytes)
        .flatten({ background: '#fff' })
        .resize(120, 120, { fit: 'fill' })
        .raw()
        .toBuffer(),
    ),
  );
  return one.filter((value, index) => Math.abs(value - two[index]) > 24).length / one.length;
}
