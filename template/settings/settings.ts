// Changes one setting in a JSON file.

import { readFile, writeFile } from 'node:fs/promises';

export async function changeSetting(
  name: string,
  value: string,
): Promise<void> {
  const text = await readFile('settings.json', 'utf8');
  const settings = JSON.parse(text);
  settings[name] = value;
  const changed = JSON.stringify(settings, null, 2);
  await writeFile('settings.json', changed);
}
