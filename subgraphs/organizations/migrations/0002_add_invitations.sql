CREATE TABLE "organizations"."invitation_sendings" (
	"invitation_id" text NOT NULL,
	"user_id" text NOT NULL,
	"sent_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "organizations"."invitations" (
	"id" text PRIMARY KEY NOT NULL,
	"organization_id" text NOT NULL,
	"email" text,
	"email_key" text,
	"role" text NOT NULL,
	"sender_id" text NOT NULL,
	"status" text DEFAULT 'PENDING' NOT NULL,
	"accepted_by" text,
	"token_hash" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	"sent_at" timestamp (3) with time zone NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "invitations_tokenHash_unique" UNIQUE("token_hash")
);
--> statement-breakpoint
ALTER TABLE "organizations"."invitation_sendings" ADD CONSTRAINT "invitation_sendings_invitation_id_invitations_id_fk" FOREIGN KEY ("invitation_id") REFERENCES "organizations"."invitations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "organizations"."invitations" ADD CONSTRAINT "invitations_organization_id_organizations_id_fk" FOREIGN KEY ("organization_id") REFERENCES "organizations"."organizations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "invitations_organization_id_index" ON "organizations"."invitations" USING btree ("organization_id");--> statement-breakpoint
CREATE INDEX "invitations_email_key_index" ON "organizations"."invitations" USING btree ("email_key");--> statement-breakpoint
CREATE UNIQUE INDEX "invitations_one_pending" ON "organizations"."invitations" USING btree ("organization_id","email_key") WHERE "organizations"."invitations"."status" = 'PENDING';