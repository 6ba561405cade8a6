// Loads modules whose names no compiler could see.

const load = (...parts) => module.require(parts.join(''));
console.log(load('./parts/', 'one'), load(__dirname, '/parts/one.json'), typeof load('eve', 'nts'));
