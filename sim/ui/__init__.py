"""The parts that pages are made of. They draw what they are given, and know no state."""
