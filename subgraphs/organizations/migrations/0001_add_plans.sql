CREATE TABLE "organizations"."plans" (
	"organization_id" text PRIMARY KEY NOT NULL,
	"tier" text NOT NULL,
	"package" text NOT NULL
);
--> statement-breakpoint
ALTER TABLE "organizations"."members" ADD COLUMN "has_billing_access" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "organizations"."organizations" ADD COLUMN "description" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "organizations"."organizations" ADD COLUMN "website" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "organizations"."plans" ADD CONSTRAINT "plans_organization_id_organizations_id_fk" FOREIGN KEY ("organization_id") REFERENCES "organizations"."organizations"("id") ON DELETE no action ON UPDATE no action;