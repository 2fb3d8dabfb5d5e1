### What every area shares.

# Text that is the same in every language, such as a player's name.
verbatim = { $text }

# Two whole sentences, one after the other.
sentences = { $first } { $next }

## Lists are built from the left: $earlier is one item or several.

list-more = { $earlier }, { $item }
list-and = { $earlier } and { $item }
list-or = { $earlier } or { $item }
