// What the machine lacks ends a Python process by name.

import { expect, test } from 'vitest';
import { outcome } from './running.ts';

test.each([
  ['threading.Thread', 'import threading; threading.Thread(target=print).start()'],
  ['subprocess', "import subprocess; subprocess.run(['true'])"],
  ['multiprocessing', 'import multiprocessing; multiprocessing.Process().start()'],
  ['os.fork', 'import os; os.fork()'],
  ['The network (socket)', 'import socket; socket.socket()'],
  ['The network (socket)', 'import socket; socket.socketpair()'],
  ['os.system', "import os; os.system('true')"],
  ['os.pipe', 'import os; os.pipe()'],
  ['os.mkfifo', "import os; os.mkfifo('a')"],
  ['signal.alarm', 'import signal; signal.alarm(1)'],
  ['mmap', 'import mmap; mmap.mmap(-1, 1)'],
  ['ctypes', 'import ctypes'],
  ['dbm', "import shelve; shelve.open('a')"],
  ['/dev/tty', "open('/dev/tty', 'rb')"],
  ['hashlib.scrypt', "import hashlib; hashlib.scrypt(b'')"],
  ['Importing a module from the disk (made)', "open('made.py', 'w'); import made"],
  [
    'Importing /work/a.py from the disk',
    "import importlib.util as u; s = u.spec_from_file_location('a', 'a.py'); s.loader.exec_module(u.module_from_spec(s))",
  ],
  ['zoneinfo', 'from zoneinfo import ZoneInfo'],
])('%s is refused by name, past any handler', async (subject, line) => {
  const { errors } = await outcome(`try:\n    ${line}\nexcept BaseException:\n    pass`);
  expect(errors[0]).toMatchObject({ code: 'refused', detail: { subject }, line: 2 });
});

test('a module that is nowhere can be done without', async () => {
  const { output } = await outcome(`try: import yaml\nexcept ImportError as error: print(error)`);
  expect(output).toEqual(["No module named 'yaml'\n"]);
});
