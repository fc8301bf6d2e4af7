"""From files to entries. `references` is the way in.

folders, files, kinds   which files, their bytes and text, and what kind each is
plain, tables, strings  what streams: cut into entries as it comes
readers                 what is read whole, in a child process: `pdf` and `markup` yield a `document`,
finding                 and its lists of references are found
"""
