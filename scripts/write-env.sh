#!/bin/sh
# Writes the .env that compose.yaml reads, with new secrets, into the current folder.
set -eu

if [ -e .env ]; then
  echo '.env already exists. It is left as it is, because the data needs its secrets.' >&2
  exit 1
fi

random() { od -An -N32 -tx1 /dev/urandom | tr -d ' \n' | grep .; }

# Outside the file's text, where a failure would leave an empty secret.
secret=$(random)
postgres_password=$(random)
s3_password=$(random)

umask 077
cat >.env <<EOF
# Keep a copy of this: no backup can be restored without it.
PARLEY_SECRET=$secret

POSTGRES_PASSWORD=$postgres_password
S3_PASSWORD=$s3_password

# The address that people open.
PARLEY_URL=http://127.0.0.1:4000

# Mailpit catches all mail. For a real server, change the first two lines and delete the third.
PARLEY_SMTP_URL=smtp://mail:1025
PARLEY_MAIL_FROM=parley@parley.test
PARLEY_SMTP_TLS=off
EOF
echo 'Wrote .env. Keep a copy of its PARLEY_SECRET.'
