/* The items of the outline. */
#include "app/results/pages/outline.h"

G_DEFINE_FINAL_TYPE(PsOutlineItem, ps_outline_item, G_TYPE_OBJECT)

static void ps_outline_item_finalize(GObject *object)
{
    PsOutlineItem *self = PS_OUTLINE_ITEM(object);

    g_free(self->id);
    g_free(self->title);
    g_free(self->computer);
    g_clear_object(&self->children);
    G_OBJECT_CLASS(ps_outline_item_parent_class)->finalize(object);
}

static void ps_outline_item_class_init(PsOutlineItemClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = ps_outline_item_finalize;
}

static void ps_outline_item_init(PsOutlineItem *self)
{
}

PsOutlineItem *ps_outline_item_add(PsOutlineItem *parent, const char *id, const char *title)
{
    g_return_val_if_fail(PS_IS_OUTLINE_ITEM(parent), NULL);
    g_return_val_if_fail(id != NULL && title != NULL, NULL);

    g_autoptr(PsOutlineItem) item = g_object_new(PS_TYPE_OUTLINE_ITEM, NULL);

    item->id = g_strdup(id);
    item->title = g_utf8_make_valid(title, -1);
    if (!parent->children)
        parent->children = g_list_store_new(PS_TYPE_OUTLINE_ITEM);
    g_list_store_append(parent->children, item);
    return item;
}

PsOutlineItem *ps_outline_item_find(PsOutlineItem *self, const char *id)
{
    g_return_val_if_fail(PS_IS_OUTLINE_ITEM(self), NULL);

    GListModel *children = G_LIST_MODEL(self->children);
    guint count = children ? g_list_model_get_n_items(children) : 0;
    PsOutlineItem *found = NULL;

    for (guint i = 0; !found && i < count; i++) {
        g_autoptr(PsOutlineItem) child = g_list_model_get_item(children, i);

        found = g_strcmp0(child->id, id) == 0 ? child : ps_outline_item_find(child, id);
    }
    return found;
}

PsOutlineInput *ps_outline_input_new(PsResults *results)
{
    g_return_val_if_fail(PS_IS_RESULTS(results), NULL);

    PsEvidence *evidence = ps_results_get_evidence(results);
    PsOutlineInput *self = g_new(PsOutlineInput, 1);

    *self = (PsOutlineInput){
        .document = ps_document_ref(ps_results_get_document(results)),
        .log = ps_log_ref(ps_results_get_log(results)),
        .evidence = evidence ? ps_evidence_ref(evidence) : NULL,
        .search = ps_search_new(ps_results_get_search(results)),
        .has_records = ps_results_get_contents(results)->results->has_records,
        .captures = ps_results_get_contents(results)->results->captures,
    };
    return self;
}

void ps_outline_input_free(PsOutlineInput *self)
{
    ps_document_unref(self->document);
    ps_log_unref(self->log);
    g_clear_pointer(&self->evidence, ps_evidence_unref);
    ps_search_free(self->search);
    g_free(self);
}

PsOutlineItem *ps_outline_new(const PsPageKind *const *kinds, const PsOutlineInput *input)
{
    g_return_val_if_fail(kinds != NULL && input != NULL, NULL);

    PsOutlineItem *root = g_object_new(PS_TYPE_OUTLINE_ITEM, NULL);

    root->children = g_list_store_new(PS_TYPE_OUTLINE_ITEM);
    for (; *kinds; kinds++)
        if ((*kinds)->list)
            (*kinds)->list(root, input);
    return root;
}
