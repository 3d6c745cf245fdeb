"""What only programs written against an earlier release still use. Live code never imports it.

moved.py says where each released name is now, and finder.py serves it by its old import path. The other
modules hold retired code, as it was released.
"""
