import difflib, pprint, re, sqlite3, string, textwrap

print(re.sub(r"(?P<word>\w+)@", lambda found: found["word"].upper(), "ada@x bo@y"))
print(textwrap.fill("one two three four five", 9), string.Template("$a!").substitute(a=1))
print(list(difflib.ndiff(["a", "b"], ["a", "c"])), f"{1234.5:>12,.2f}|{'é'!a}")
pprint.pp({"list": list(range(12)), "text": "x" * 30}, width=50)
print(sqlite3.connect(":memory:").execute("select 6 * 7").fetchall())
