DECLARE
    waiting RESULTSET;
    next_path VARCHAR;
    next_checksum VARCHAR;
    next_bytes BIGINT;
    next_attempts BIGINT;
    trouble VARCHAR;
BEGIN
    -- This consumes the stream. A file stays in the queue until it has had its turn, even if the task dies.
    INSERT INTO {QUEUE} (staged_path, staged_checksum, staged_bytes, modified)
    SELECT relative_path, coalesce(md5, etag, ''), size, last_modified FROM {STREAM} WHERE METADATA$ACTION = 'INSERT';

    waiting := (SELECT staged_path, staged_checksum, staged_bytes, attempts FROM {QUEUE} ORDER BY modified, staged_path);
    LET arrivals CURSOR FOR waiting;
    FOR arrival IN arrivals DO
        next_path := arrival.staged_path;
        next_checksum := arrival.staged_checksum;
        next_bytes := arrival.staged_bytes;
        next_attempts := arrival.attempts;
        -- No handler hears of a time-out, so each attempt is counted before it starts.
        UPDATE {QUEUE} SET attempts = attempts + 1 WHERE staged_path = :next_path AND staged_checksum = :next_checksum;
        IF (next_attempts < 2) THEN
            CALL {HEAL_FILE}(:next_path, :next_checksum, :next_bytes) INTO :trouble;
        ELSE
            trouble := next_path || ' was cut off twice, and is passed over. Run rowmend restage --in-warehouse on it.';
        END IF;
        IF (trouble IS NOT NULL) THEN
            CALL SYSTEM$SEND_EMAIL({MAIL_TO}, 'Rowmend: a file needs a person', :trouble);
        END IF;
        DELETE FROM {QUEUE} WHERE staged_path = :next_path AND staged_checksum = :next_checksum;
    END FOR;
EXCEPTION WHEN OTHER THEN
    trouble := 'Task ' || {HEAL_TASK_TEXT} || ' failed with error ' || SQLCODE || '. Its history in Snowflake has the message.';
    CALL SYSTEM$SEND_EMAIL({MAIL_TO}, 'Rowmend: a task failed', :trouble);
    RAISE;
END;
