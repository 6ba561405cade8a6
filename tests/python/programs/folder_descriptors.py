import os
os.mkdir("d"); d = os.open("d", os.O_RDONLY | os.O_DIRECTORY)
with open("a.tmp", "w", opener=lambda p, f: os.open(p, f, dir_fd=d)) as f: f.write("x")
os.rename("a.tmp", "a", src_dir_fd=d, dst_dir_fd=d); os.fsync(d)
print(os.listdir(d), os.listdir(d), os.stat("a", dir_fd=d).st_size, [e.name for e in os.scandir(d)])
os.utime("d/a", ns=(1, 1_500_000_000_250_000_000)); print(os.stat("d/a").st_mtime)
os.unlink("a", dir_fd=d); os.close(d); os.rmdir("d")
try: os.fsync(d)
except OSError as e: print(e)
