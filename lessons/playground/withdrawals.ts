// Both calls check the balance before either has changed it.

import { setTimeout as askTheBank } from 'node:timers/promises';

const account = { balance: 100, paid: 0 };

async function withdraw(amount: number): Promise<void> {
  const seen = account.balance;
  if (seen < amount) return;
  await askTheBank(10);
  account.balance = seen - amount;
  account.paid += amount;
}

await Promise.all([withdraw(70), withdraw(50)]);
console.log(`paid ${account.paid}, and ${account.balance} is left`);
