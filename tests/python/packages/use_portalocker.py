import portalocker

with portalocker.Lock("log.txt", "a") as log:
    log.write("first\n")
    try:
        portalocker.Lock("log.txt", timeout=0.1, check_interval=0.05).acquire()
    except portalocker.LockException as error:
        print(type(error).__name__)
with open("log.txt") as log:
    portalocker.lock(log, portalocker.LOCK_SH)
    print(log.read())
