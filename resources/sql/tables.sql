{USE_SCHEMA}

-- Snowflake's defaults would take quotes for data, a backslash for an escape and \N for NULL.
CREATE FILE FORMAT IF NOT EXISTS {FORMAT}
    {FORMAT_OPTIONS} SKIP_HEADER = 1;

-- The feed's table. Its columns are text, so that values stay as they came.
{TABLE_CREATION};

-- What each table has been sent, and has rejected.
{BOOKS_CREATION};

-- A row for each run.
{AUDIT_CREATION};
