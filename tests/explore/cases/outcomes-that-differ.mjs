// Expected: each of the three races below, alone in the file, has more than one outcome.
import fs from 'node:fs/promises';

const me = Number(process.argv[2]);

// They differ in bytes that are no text.
await fs.writeFile('byte', Buffer.from([0x80 + me]));

// They differ on standard error.
await fs.mkdir('leader').then(
  () => console.error('I lead'),
  () => {},
);

// They differ in an empty folder.
await (me === 0 ? fs.mkdir('lock') : fs.rmdir('lock').catch(() => {}));
