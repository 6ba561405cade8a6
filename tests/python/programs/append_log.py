for run in range(3):
    with open("app.log", "a") as log:
        print("run", run, file=log)
        print(log.tell())
with open("app.log", "a+") as log:
    log.write("last\n")
    log.seek(0)
    print(log.readlines())
