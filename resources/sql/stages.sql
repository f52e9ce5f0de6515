{USE_SCHEMA}

-- For the healed parts.
{STAGE_CREATION}

-- For raw files that are to be healed in the warehouse. The stream tells which of them are new.
-- It would miss those that a refresh had listed before it was made.
CREATE STAGE IF NOT EXISTS {INBOX} {INBOX_SOURCE}DIRECTORY = (ENABLE = TRUE{INBOX_REFRESH});
CREATE STREAM IF NOT EXISTS {STREAM} ON STAGE {INBOX};
