{USE_SCHEMA}

-- For the healed parts.
{STAGE_CREATION}

-- For raw files that are to be healed in the warehouse. The stream tells which of them are new.
-- The stream misses files listed before it exists, so the stage is not refreshed on creation.
CREATE STAGE IF NOT EXISTS {INBOX} {INBOX_SOURCE}DIRECTORY = (ENABLE = TRUE{INBOX_REFRESH});
CREATE STREAM IF NOT EXISTS {STREAM} ON STAGE {INBOX};
