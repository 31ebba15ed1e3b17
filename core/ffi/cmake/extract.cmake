# Run with -P: copies tinyrank's own object out of `archive`, in which its name has a hash.

file(REMOVE_RECURSE members)
file(ARCHIVE_EXTRACT INPUT "${archive}" DESTINATION members PATTERNS "tinyrank-*")
file(GLOB members members/*)
list(GET members 0 member)
file(RENAME "${member}" extracted.o)
