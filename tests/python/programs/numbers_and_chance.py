import decimal, fractions, math, random, statistics

decimal.getcontext().prec = 6
random.seed(42)
print(decimal.Decimal(1) / 7, fractions.Fraction(3, 12), 2**100, 0.1 + 0.2, math.isqrt(10**30))
print(random.random(), random.sample(range(100), 3), statistics.median([3, 1, 2, 9]), 1j**2)
