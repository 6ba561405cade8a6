import asyncio
async def worker(n, q, out):
    while True:
        job = await q.get(); await asyncio.sleep(0.05 * job); out.append((n, job)); q.task_done()
async def main():
    q, out = asyncio.Queue(2), []
    ws = [asyncio.create_task(worker(n, q, out)) for n in range(2)]
    for j in (5, 1, 2, 4): await q.put(j)
    await q.join()
    for w in ws: w.cancel()
    print(out, await asyncio.gather(*ws, return_exceptions=True))
    try:
        async with asyncio.timeout(0.05): await asyncio.Event().wait()
    except TimeoutError: print("late")
    try:
        async with asyncio.TaskGroup() as g:
            g.create_task(asyncio.sleep(9)); g.create_task(boom())
    except* ValueError as e: print(repr(e))
async def boom(): await asyncio.sleep(0.01); raise ValueError(1)
asyncio.run(main())
