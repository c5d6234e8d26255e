CREATE TABLE "programs"."invitations" (
	"id" text PRIMARY KEY NOT NULL,
	"program_id" text NOT NULL,
	"researcher_id" text NOT NULL,
	"status" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "invitations_programId_researcherId_unique" UNIQUE("program_id","researcher_id")
);
--> statement-breakpoint
CREATE TABLE "programs"."programs" (
	"id" text PRIMARY KEY NOT NULL,
	"organization_id" text NOT NULL,
	"asset_id" text NOT NULL,
	"name" text NOT NULL,
	"type" text NOT NULL,
	"state" text NOT NULL,
	"currency" text NOT NULL,
	"description" text NOT NULL,
	"targets" text[] NOT NULL,
	"out_of_scope_targets" text[] NOT NULL,
	"low_reward" bigint,
	"medium_reward" bigint,
	"high_reward" bigint,
	"critical_reward" bigint,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "programs"."invitations" ADD CONSTRAINT "invitations_program_id_programs_id_fk" FOREIGN KEY ("program_id") REFERENCES "programs"."programs"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "invitations_researcher_id_index" ON "programs"."invitations" USING btree ("researcher_id");--> statement-breakpoint
CREATE INDEX "programs_organization_id_index" ON "programs"."programs" USING btree ("organization_id");--> statement-breakpoint
CREATE INDEX "programs_asset_id_index" ON "programs"."programs" USING btree ("asset_id");