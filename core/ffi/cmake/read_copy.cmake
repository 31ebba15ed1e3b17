# Reads `header` and `manifest`, and gives this copy of tinyrank a `copy_id` that no file's date affects.

# The real path, because a link may be pointed at another copy.
file(REAL_PATH "${CMAKE_CURRENT_LIST_DIR}/.." copy)
file(READ "${copy}/include/tinyrank.h" header)
file(READ "${copy}/Cargo.toml" manifest)
string(SHA1 copy_id "${copy}${header}${manifest}")
