"""Catalogues that are asked over HTTP. This package is imported only when a user names one."""
