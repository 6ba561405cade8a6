// Expected: 90 and 80 are among the outputs.
let balance = 100;
function pay() {
  if (Math.random() < 0.3) throw new Error('request lost');
  balance -= 10;
  if (Math.random() < 0.3) throw new Error('reply lost');
}
for (let tries = 0; tries < 3; tries++) {
  try {
    pay();
    break;
  } catch {
    // It tries again.
  }
}
console.log(balance);
