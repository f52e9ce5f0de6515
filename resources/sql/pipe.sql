{USE_SCHEMA}

-- Never replace a pipe that has run: it would forget which files it has loaded.
CREATE PIPE IF NOT EXISTS {PIPE} AUTO_INGEST = {AUTO_INGEST} AS
COPY INTO {TABLE}{PIPE_COLUMNS}
FROM {PIPE_SOURCE}
FILE_FORMAT = (FORMAT_NAME = {FORMAT_TEXT})
ON_ERROR = {ON_ERROR};

-- With AUTO_INGEST = TRUE, have the bucket send all its s3:ObjectCreated:* events to the notification_channel
-- that this shows. Without s3:ObjectCreated:CompleteMultipartUpload, large parts would go unseen.
DESCRIBE PIPE {PIPE};
