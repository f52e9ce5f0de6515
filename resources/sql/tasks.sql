{USE_SCHEMA}

-- Files that have left the stream, and are not healed yet.
CREATE TABLE IF NOT EXISTS {QUEUE} (staged_path VARCHAR, staged_checksum VARCHAR, staged_bytes BIGINT, modified TIMESTAMP_LTZ, attempts BIGINT DEFAULT 0);

-- Heals and loads one file of the inbox, once, and writes its row of the audit. It returns what needs a person.
CREATE OR REPLACE PROCEDURE {HEAL_FILE}(staged_path VARCHAR, staged_checksum VARCHAR, staged_bytes BIGINT)
RETURNS VARCHAR LANGUAGE SQL AS {HEAL_FILE_BODY};

CREATE OR REPLACE PROCEDURE {HEAL_ALL}()
RETURNS VARCHAR LANGUAGE SQL AS {HEAL_ALL_BODY};

CREATE OR REPLACE PROCEDURE {LIST_INBOX}()
RETURNS VARCHAR LANGUAGE SQL AS {REFRESH_BODY};

-- If the refresh fails, its child does not run. A run may take six hours, and failures never suspend it.
CREATE TASK IF NOT EXISTS {REFRESH_TASK}
    {WAREHOUSE}
    SCHEDULE = {SCHEDULE}
    USER_TASK_TIMEOUT_MS = 21600000
    SUSPEND_TASK_AFTER_NUM_FAILURES = 0
AS CALL {LIST_INBOX}();

CREATE TASK IF NOT EXISTS {HEAL_TASK}
    {WAREHOUSE}
    USER_TASK_TIMEOUT_MS = 21600000
    AFTER {REFRESH_TASK}
WHEN SYSTEM$STREAM_HAS_DATA({STREAM_TEXT})
AS CALL {HEAL_ALL}();

-- Tasks start suspended, and a child is resumed before its parent.
ALTER TASK {HEAL_TASK} RESUME;
ALTER TASK {REFRESH_TASK} RESUME;
