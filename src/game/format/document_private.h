/* Finding places in a document's text, for the files that edit it. */
#ifndef GAME_FORMAT_DOCUMENT_PRIVATE_H
#define GAME_FORMAT_DOCUMENT_PRIVATE_H

#include "game/format/document.h"

/* Where a line starts, looking on from `place`, which is on the line `from`. */
const char *document_seek_line(const char *place, int32_t from, int32_t line);

/* Where a column is, in the line that starts at `place`. A byte order mark takes none. */
const char *document_seek_column(const char *place, int32_t column);

/* How the file's first line ends, which is how new lines do. */
const char *document_line_end(const struct document *document);

#endif
