"""Do players draw what they chose to practise, and does any deck run dry?"""
