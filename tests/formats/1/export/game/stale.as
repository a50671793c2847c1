// Any project that compiled this would fail.
int stale = missing;
