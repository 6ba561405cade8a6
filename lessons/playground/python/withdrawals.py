# Both calls check the balance before either has changed it.

import asyncio

account = {"balance": 100, "paid": 0}


async def withdraw(amount: int) -> None:
    seen = account["balance"]
    if seen < amount:
        return
    await asyncio.sleep(0.01)  # asks the bank
    account["balance"] = seen - amount
    account["paid"] += amount


async def main() -> None:
    await asyncio.gather(withdraw(70), withdraw(50))


asyncio.run(main())
print(f"paid {account['paid']}, and {account['balance']} is left")
