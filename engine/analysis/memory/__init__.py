"""What did a memory do, and did it matter?"""
