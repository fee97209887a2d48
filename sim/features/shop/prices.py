"""What each look costs.

On gifts alone, a player who comes every day can buy the cheapest on the second day, or save for the
dearest until the thirtieth. One who also wins 70 coins a day owns them all on the thirtieth.
"""

PRICES = {
    "plain": 0,
    "squared": 50,
    "ballpoint": 75,
    "crayon": 100,
    "chalk": 125,
    "fountain": 150,
    "metro": 200,
    "thread": 250,
    "brush": 300,
    "circuit": 350,
    "neon": 500,
    "stars": 900,
}
# These are not for sale. Each comes with the first win over a rival.
EARNED_FROM = {"cobweb": "spider", "splash": "paintpot", "gilt": "elephant"}
