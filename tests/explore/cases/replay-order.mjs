// Expected: the recovery prints "old" or "new".
import fs from 'node:fs';

if (!fs.existsSync('1.log')) {
  fs.writeFileSync('1.log', 'old');
  fs.writeFileSync('2.log', 'new');
} else {
  let value;
  const load = async (name) => (value = await fs.promises.readFile(name, 'utf8'));
  await Promise.all(['1.log', '2.log'].map(load));
  console.log(value);
}
