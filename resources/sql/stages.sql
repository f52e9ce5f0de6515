{USE_SCHEMA}

-- For the healed parts.
{STAGE_CREATION}

-- For raw files that are to be healed in the warehouse. The stream tells which of them are new.
CREATE STAGE IF NOT EXISTS {INBOX} {INBOX_SOURCE}DIRECTORY = (ENABLE = TRUE);
CREATE STREAM IF NOT EXISTS {STREAM} ON STAGE {INBOX};
