DECLARE
    left_over BIGINT;
    trouble VARCHAR;
BEGIN
    ALTER STAGE {INBOX} REFRESH;
    -- The stream no longer has the files of a child that was cut off, so nothing else would start it again.
    left_over := (SELECT count(*) FROM {QUEUE});
    IF (left_over > 0) THEN
        CALL {HEAL_ALL}();
    END IF;
EXCEPTION WHEN OTHER THEN
    trouble := 'Stage ' || {INBOX_TEXT} || ' could not be refreshed, or its files not healed: error ' || SQLCODE || '. The history of its task has the message.';
    CALL SYSTEM$SEND_EMAIL({MAIL_TO}, 'Rowmend: an inbox cannot be read', :trouble);
    RAISE;
END;
