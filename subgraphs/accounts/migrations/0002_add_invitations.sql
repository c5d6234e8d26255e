CREATE TABLE "accounts"."invited_sign_ups" (
	"invitation_id" text PRIMARY KEY NOT NULL
);
