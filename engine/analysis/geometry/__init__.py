"""How does a model arrange its vectors?"""
