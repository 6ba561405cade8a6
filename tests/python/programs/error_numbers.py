import os, errno, pickle, shutil
class Full(OSError): pass
for make in (lambda: OSError(errno.EEXIST, "x", "f"), lambda: Full(errno.ENOSPC, os.strerror(errno.ENOSPC)), lambda: IOError("plain"), lambda: pickle.loads(pickle.dumps(OSError(2, "gone", "n")))): print(repr(make()), make())
os.mkdir("d"); open("d/f", "w").close(); os.symlink("loop", "loop")
for act in (lambda: os.rmdir("d"), lambda: open("d/f/x"), lambda: open("loop"), lambda: open("d", "w"), lambda: os.link("no", "n2"), lambda: open("x" * 300), lambda: shutil.copy("d/f", "d/f"), lambda: os.fdopen(77), lambda: os.readlink("d"), lambda: os.get_terminal_size(), lambda: open("d/f", "x")):
    try: act()
    except OSError as e: print(type(e).__name__, e.errno, e.strerror)
