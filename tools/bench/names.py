"""The benchmark's measures. dev.py reads this before any package is installed."""

MEASURES = {
    "repeat": "a repeat visit, beside a stock PyScript page",
    "hang": "a repeat visit when the network hangs, beside one with no network",
    "first": "a first visit at 9 Mbit/s: its time, its bytes and its first paint",
    "link": "a first visit by a friend's link, on a slow connection with latency",
    "taps": "taps, replies and hints on six points",
    "seven": "taps and replies on seven points, with ten years saved",
    "rivals": "the learner's preparing and every rival's replies, with 300 games saved",
    "live": "how soon a line shows on a friend's device",
    "class": "a room of 6 and of 60 pupils, through each broker",
    "screens": "opening each screen, with ten years saved",
    "save": "what ten years add to a line, and to a start",
    "growth": "what piles up over 200 rounds",
}
