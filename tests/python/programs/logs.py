import logging, logging.handlers, sys

logging.basicConfig(stream=sys.stdout, level=logging.INFO, format="%(levelname)s %(funcName)s:%(lineno)d %(message)s")
log = logging.getLogger("app")
log.addHandler(logging.handlers.RotatingFileHandler("app.log", maxBytes=20, backupCount=2))


def work(n):
    log.info("item number %d", n)
    log.debug("unseen")


for n in range(4):
    work(n)
