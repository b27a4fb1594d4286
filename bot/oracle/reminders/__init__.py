"""A new set on its first day: words that the grammar lacks are read from their reminder text.

`glossary` finds what a face defines, `wording` puts in another card's numbers, costs and names,
`phrases` and `states` add the words to the grammar, and `lending` serves the cards that omit the
reminder.
"""
