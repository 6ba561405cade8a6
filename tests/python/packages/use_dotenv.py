import os
from pathlib import Path

from dotenv import dotenv_values, load_dotenv, set_key

Path("settings.env").write_text("HOST=example\nURL=https://${HOST}/a\n")
set_key("settings.env", "PORT", "80")
load_dotenv("settings.env")
print(os.environ["URL"], dotenv_values("settings.env"))
