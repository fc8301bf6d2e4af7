"""Opening files, and handing each to its reader. `references` is the way in.

folders, files, kinds   which files, their bytes and text, and what kind each is
readers                 what is read whole, in a child process
record_files            a file that must hold records
"""
