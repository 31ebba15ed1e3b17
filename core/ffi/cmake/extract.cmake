# Run with -P: copies tinyrank's own object out of `archive`, in which its name has a hash.

# file(GLOB) would read brackets in the build folder's name as a pattern, so ask the archive.
execute_process(COMMAND "${CMAKE_COMMAND}" -E tar tf "${archive}"
    OUTPUT_VARIABLE members COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCH "tinyrank-[^\r\n]+" member "${members}")
execute_process(COMMAND "${CMAKE_COMMAND}" -E tar xf "${archive}" "${member}" COMMAND_ERROR_IS_FATAL ANY)
file(RENAME "${member}" tinyrank-extracted.o)
