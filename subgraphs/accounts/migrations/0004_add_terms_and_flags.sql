CREATE TABLE "accounts"."flag_settings" (
	"key" text PRIMARY KEY NOT NULL,
	"state" text NOT NULL,
	"user_ids" text[] NOT NULL,
	"organization_names" text[] NOT NULL
);
--> statement-breakpoint
CREATE TABLE "accounts"."legal_documents" (
	"id" text PRIMARY KEY NOT NULL,
	"english_name" text NOT NULL,
	"french_name" text,
	"audience" text NOT NULL,
	"current_version_id" text
);
--> statement-breakpoint
CREATE TABLE "accounts"."terms_acceptances" (
	"user_id" text NOT NULL,
	"version_id" text NOT NULL,
	"accepted_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "terms_acceptances_user_id_version_id_pk" PRIMARY KEY("user_id","version_id")
);
--> statement-breakpoint
CREATE TABLE "accounts"."terms_versions" (
	"id" text PRIMARY KEY NOT NULL,
	"document_id" text NOT NULL,
	"reference" text NOT NULL,
	"english_text" text NOT NULL,
	"french_text" text,
	"published_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "terms_versions_documentId_reference_unique" UNIQUE("document_id","reference")
);
--> statement-breakpoint
ALTER TABLE "accounts"."terms_acceptances" ADD CONSTRAINT "terms_acceptances_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "accounts"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "accounts"."terms_acceptances" ADD CONSTRAINT "terms_acceptances_version_id_terms_versions_id_fk" FOREIGN KEY ("version_id") REFERENCES "accounts"."terms_versions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "accounts"."terms_versions" ADD CONSTRAINT "terms_versions_document_id_legal_documents_id_fk" FOREIGN KEY ("document_id") REFERENCES "accounts"."legal_documents"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "terms_acceptances_version_id_index" ON "accounts"."terms_acceptances" USING btree ("version_id");