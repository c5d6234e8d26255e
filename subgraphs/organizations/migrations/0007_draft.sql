CREATE TABLE "organizations"."logos" (
	"id" text PRIMARY KEY NOT NULL,
	"organization_id" text NOT NULL,
	"file_key" text NOT NULL,
	"size" integer NOT NULL,
	CONSTRAINT "logos_organizationId_unique" UNIQUE("organization_id")
);
--> statement-breakpoint
ALTER TABLE "organizations"."logos" ADD CONSTRAINT "logos_organization_id_organizations_id_fk" FOREIGN KEY ("organization_id") REFERENCES "organizations"."organizations"("id") ON DELETE no action ON UPDATE no action;