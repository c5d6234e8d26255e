CREATE TABLE "accounts"."invited_sign_ups" (
	"invitation_id" text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE "accounts"."sign_on_identities" (
	"user_id" text NOT NULL,
	"organization_id" text NOT NULL,
	"issuer" text NOT NULL,
	"subject" text NOT NULL,
	"linked_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "sign_on_identities_user_id_organization_id_pk" PRIMARY KEY("user_id","organization_id"),
	CONSTRAINT "sign_on_identities_organizationId_issuer_subject_unique" UNIQUE("organization_id","issuer","subject")
);
--> statement-breakpoint
DROP TABLE "accounts"."tallies" CASCADE;--> statement-breakpoint
ALTER TABLE "accounts"."sessions" ADD COLUMN "vouched_by" text;--> statement-breakpoint
ALTER TABLE "accounts"."sign_on_identities" ADD CONSTRAINT "sign_on_identities_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "accounts"."users"("id") ON DELETE no action ON UPDATE no action;