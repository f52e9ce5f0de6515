-- Run this as ACCOUNTADMIN, and grant USAGE on it to the role that owns the tasks and to Rowmend's.
-- Each recipient must be the verified address of a user in this account.
CREATE NOTIFICATION INTEGRATION IF NOT EXISTS {EMAIL}
    TYPE = EMAIL
    ENABLED = TRUE
    ALLOWED_RECIPIENTS = ({RECIPIENTS});
