"""Does a language model keep track of entities, and does it use what it keeps?"""
