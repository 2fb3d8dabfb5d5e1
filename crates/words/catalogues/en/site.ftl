### What every page has.

site-skip = Skip to the content
